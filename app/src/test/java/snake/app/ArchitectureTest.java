package snake.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("snake");

    @Test
    void importsRunOneWay() {
        slices().matching("snake.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theMiddleDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("snake.engine", "snake.pilot", "snake.game..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.awt..", "org.jline..", "picocli..", "..app.terminal")
                .check(CODE);
    }

    @Test
    void onlyTheCommandLineKnowsTheParser() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..app.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CODE);
    }
}
